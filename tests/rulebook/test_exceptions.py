def test_an_exception_excuses_only_what_lies_inside_it(project):
    project.rules(r"""
        banned:
          - {pattern: 'léč\w*', words: [léčit], except: [léčebna], except_words: [léčebné lázně], reason: r}
    """)
    project.expect(
        {
            "LÉČEBNA léčí.": ["léčí"],
            "V Léčebných\nlázních.": [],
            "Léčebný čaj.": ["Léčebný"],
            "Léčebnami": ["Léčebnami"],
        }
    )
