from copygate.commands import run

run()
