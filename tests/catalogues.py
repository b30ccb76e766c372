"""Three invented businesses' catalogues, each with the rules that check copy against it."""

PANTRY = """\
Název;Hmotnost;Objem (l);Počet tablet;Obsah v 1 tabletě;Vegan;Bez lepku;Vhodné do myčky;Složení;Skladem
Granola Veverka;350 g;;;;ano;ne;;ovesné vločky, lískové ořechy, třtinový cukr, višně;4
Kaše Peřinka;300 g;;;;ne;ano;;jáhly, maliny, med, kokosové mléko;0
Sirup Bezinkář;;0,5;;;ano;ano;;voda, citron, mléko;9
Selen Luník;;;100;selen 55 µg;;;;;0
Hrnek Buclák;;0,4;;;;;ne;;0
"""
PLANS = """\
Plan,Monitors,Seats,RAM,Log retention,Build minutes,Emails per month,Check interval,SSO,Custom domain
Free,5,1,512,7 days,300,"1,000",10m,no,no
Team,50,5,2048,30 days,"3,000",50k,1m,no,yes
Scale,300,Unlimited,8192,1 year,"30,000",1M,30s,yes,yes
"""
ROOMS = """\
Pokoj;Plocha;Kapacita;Patro;Ložnice
Pokoj 1;18 m²;2 osoby;1. patro;1
Pokoj 2;24 m²;3 osoby;2. patro;1
Apartmán Žlutý;56 m²;2–5 osob;2. patro;2
Apartmán Modrý;70 m²;6 osob;3. patro;3
"""


def pantry(project):
    columns = (
        "[Hmotnost, Objem (l), Počet tablet, Obsah v 1 tabletě, Vegan, Bez lepku, Vhodné do myčky, Složení, Skladem]"
    )
    return project.write("a.csv", PANTRY).rules(f"{{language: cs, products: {{file: a.csv, check: {columns}}}}}")


def plans(project):
    return project.write("a.csv", PLANS).rules("{language: en, products: {file: a.csv}}")


def rooms(project):
    return project.write("a.csv", ROOMS).rules("{language: cs, products: {file: a.csv}}")
