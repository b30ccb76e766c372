import pkgutil
import re
import sys
import types

import pytest

from copygate.pages import readers
from copygate.pages.reader import Reader
from copygate.pages.readers import FORMATS, Format
from examples import BANNED
from project import ROOT, places

# People read every "miracle" and no "decoy".
SAMPLES = {
    "a.yaml": "# decoy\ndecoy:\n  icon: decoy\n  items:\n    - A miracle\n    - text: >\n        Čaj,\n        miracle",
    "list.yml": "- 'It''s a miracle'\n- \"\\u010caj miracle\"\n",
    "a.json": '{"decoy": {"url": "/decoy", "items": ["\\u010caj \\"miracle\\"",\n {"text": "A\\nmiracle"}]}}',
    "list.json": '[["A miracle"], {"slug": "decoy"}]',
    "string.json": '"A miracle"',
    "a.toml": '# decoy\n[[decoy]]\nslug = "decoy"\ntext = """\nA miracle"""\nmore = [\'miracle\']\n',
    "a.csv": 'url,text\n/decoy,"Tea, ""a"" miracle"\n/decoy,"Two\nlines: miracle"\n',
    "semicolons.csv": "slug;text\ndecoy;Tea, a miracle\n",
    "titled.csv": "Spring ads\n\nslug;text\ndecoy;A miracle\n",
    "titled-under-a-technical-word.csv": "Export file\nmiracle,Tea\nmiracle,Coffee\n",
    "no-header.csv": "miracle,1\nTea,miracle\n",
    "sep.csv": "sep=,\nslug,text\n\ndecoy,A miracle\n",
    "one-column.csv": "miracle\nTea, a miracle",
    "empty.csv": "",
    "a.tsv": "slug\ttext\ndecoy\tTea; one, two, miracle\n",
    "a.po": '# decoy\nmsgid ""\nmsgstr "Project: decoy\\n"\n\nmsgid "A decoy"\nmsgstr ""\n"Tea, "\n"a miracle"\n\n'
    'msgid "Untranslated miracle"\nmsgstr ""\n\n#~ msgid "a"\n#~ msgstr "Old decoy"\n',
    "spaces.po": ' msgid\xa0"A decoy"\n msgstr\xa0"A miracle"\n',
    "a.pot": 'msgid "One miracle"\nmsgid_plural "%d miracle cups"\nmsgstr[0] ""\nmsgstr[1] ""\n',
    "a.astro": '---\nimport decoy from "./decoy";\nconst lead = "A real miracle"; // A decoy\n---\n'
    '<Hero title="A miracle" icon="decoy" />\n<p class="decoy">{decoy} miracle</p>\n'
    "{decoy.map((one) => <li>One miracle</li>)}\n<style>.decoy {}</style>\n",
    "a.vue": '<template>\n  <p v-if="decoy > 1" :title="decoy ? \'A miracle\' : decoy">{{ decoy }} miracle</p>\n'
    '  <!-- A decoy -->\n</template>\n<script setup>\nconst decoy = { text: "Such a miracle" }\n</script>\n',
    "a.svelte": "<script>\n  let decoy = 'A real miracle';\n</script>\n"
    "{#if decoy}\n  <p on:click={() => decoy()}>A miracle</p>\n{:else}miracle{/if}\n",
    "a.php": "<?php\n// A decoy\n$decoy = 'A real miracle';\n?>\n<p class=\"<?= $decoy ?>\">A miracle</p>\n",
    "heredoc.php": '<?php\n$decoy = <<<HTML\n<p class="decoy">It\'s a miracle</p>\nHTML;\n$decoy = 1;\n',
    "long-string.php": "<?php\necho '<p class=\"decoy\">\n  A real miracle\n</p>';\n",
    "markup.php": '<?php $a = 1; # It\'s a decoy\necho "<b class=\'$decoy\'>miracle</b>", "Dear $decoy, a miracle";',
    "escapes.vue": '<script>\nconst a = "Our tea is\\nmiracle";\nb.innerHTML = "<p>A miracle</p>"\n</script>',
    "definition.md": "Tea\n:   A drink\nthat wraps\n\n    A miracle[^1]\n\n    [^1]: Note\n\n        A miracle\n",
    "a.njk": '{# decoy #}{% set decoy = "A real miracle" %}\n<p>{{ decoy }} miracle</p>\n',
    "a.liquid": "{% if decoy %}A miracle{% endif %}\n{% comment %}A decoy{% endcomment %}\n",
    "a.j2": '{% extends "decoy.html" %}\n{% block decoy %}\n    A miracle\n{% endblock %}\n',
    "a.twig": "{{ decoy|upper }} <b>miracle</b>\n",
    "a.hbs": "{{!-- decoy --}}{{#if decoy}}A miracle{{/if}} {{{decoy}}} {{> decoy}}\n",
    "a.mjml": '<mjml><mj-style>.decoy {}</mj-style>\n<mj-text css-class="decoy">A miracle</mj-text>\n'
    '<mj-image src="decoy.png" alt="miracle" /></mjml>\n',
    "a.tsx": 'import decoy from "./a decoy";\ntype Kind = "A decoy";\nexport const Page = () => (\n'
    '  <main className="flex decoy" title="A miracle">{/* A decoy */}\n    Čaj & <b>miracle</b>{" "}{"miracle"}\n'
    '    {decoy === "A decoy" ? "miracle" : <Hero icon="decoy" lead={`😀 ${decoy} miracle`} />}\n  </main>\n);\n',
    "a.jsx": 'const Page = () => <><img alt={decoy ? "miracle" : t("decoy")} src={"/a decoy.png"} /></>;',
    "a.js": "console.log(\"A decoy\");\nbox.innerHTML = '<p class=\"' + decoy + '\">A miracle</p>';\n",
    "a.ts": 'const decoy = <Plan>{ "decoy": 1, slug: "decoy", text: "\\u010caj miracle" } as const;\n',
    "a.latte": '{* A decoy *}{block decoy}<a n:href="Decoy:">miracle</a>{_"A miracle"}{if $a === "A decoy"}\n'
    '{include decoy.latte, title: "A miracle"}{$decoy|upper} { miracle }{/if}{/block}\n',
    "a.ejs": '<%# A decoy %><% if (decoy === "A decoy") { %>miracle<% } %>\n'
    '<%- include("decoy", {title: "A miracle"}) %><%= decoy ? "miracle" : decoy %>\n',
    "a.erb": '<%# A decoy %><% if decoy == "A decoy" %>miracle<% end %>\n<% # It\'s "A decoy"\n%>'
    '<%= link_to "A #{decoy} miracle", decoy_path, class: "btn decoy" %>\n',
    "blade.php": "@extends('decoy')\n@section('title', 'A miracle'){{-- A decoy --}}\n@if ($decoy) miracle @endif\n"
    "{!! $decoy !!}{{ __('A miracle') }}<x-card :title=\"$decoy ?? 'A miracle'\" />@php $a = 'A miracle'; @endphp\n",
    "a.json5": "// A decoy\n{decoy: 'It\\'s a miracle', list: [\"miracle\",],}\n",
    "comments.json": '/* A decoy */\n{"decoy": "A miracle", // A decoy\n}\n',
    "messages.json": '{"a": "{decoy} %{decoy} :decoy {decoy, select, decoy {miracle} other {# miracle}}"}',
    "documents.yaml": "a: miracle\n---\n- A miracle\n",
    "translations.vue": '<script src="a.js" />\n<template>{{ $t("decoy") }} miracle</template>\n'
    '<i18n lang="yaml">\nen:\n  decoy: A miracle\n</i18n>\n',
    "regex.astro": '---\nconst a = b.replace(/\\/*"/, ""); const c = "A miracle"\n---\n'
    '<script set:html={decoy((one) => one)} />\n<p set:html="miracle" class={`a decoy`} />\n',
    "marks.php": "<?php // It's 27\" decoy ?>miracle<?php f('Phone:'); $a = 'A ?> miracle'; /* ?> decoy */ ?>miracle",
    "shop.liquid": "{% doc %}A decoy{% enddoc %}{% style %}.decoy {}{% endstyle %}{# miracle #}\n{%- liquid\n"
    '  # It\'s "A decoy"\n\n  echo "A miracle"\n-%}{% capture classes %}flex decoy{% endcapture %}\n{% schema %}'
    '{"name": "A decoy", "settings": [{"label": "A decoy", "default": "A miracle"}, {"default": "decoy"}]}'
    "{% endschema %}",
    "theme.css.liquid": ".decoy { content: 'A decoy' }",
    "nested.jinja": '{#decoy#}{% for a in ["A miracle"] %}{{ f({"decoy": {"b": "A miracle"}}) }}{% endfor %}',
    "raw.hbs": "{{! It's a decoy }}miracle{{~!-- }} decoy --~}} \\{{ miracle }} {{{{raw}}}}{{miracle}}{{{{/raw}}}}"
    '{{link "A miracle" decoy}}{{#if (eq a "A decoy")}}{{/if}}',
    "outlook.html": "<!--[if mso]><xml><o:A>decoy</o:A></xml><p>miracle<![endif]--><!--[if lt IE 9]>decoy<![endif]-->"
    '<!--[if !mso]><!--><p data-error-text="A miracle" data-test="A decoy">miracle<!--<![endif]-->',
    "code.mdx": 'export const a = {slug: "decoy", title: "A miracle"}\n\n{a === "A decoy" && <b>It\'s a miracle</b>}\n',
    "script.php": "<script>show({{ __('A miracle') }}, <?= f('A miracle') ?>)</script><!-- <?= 'A decoy' ?> -->",
    "handle.php": "<p>Follow @teaRoom (a miracle)</p>\n@decoyScripts\n<x-slot:decoy>",
    "choice.twig": "{{ a ?\n  'A miracle' : 'A miracle' }}{{ f({a: {b: {c: {'class': 'big decoy'}}}}) }}",
    "alpine.html": '<p x-text="decoy.name" :title="decoy.name">miracle</p>',
    "shortcodes.md": '{{< doc >}}A miracle{{< /doc >}} {{< card text="A miracle for brain function (proven)" >}}',
    "settings.yaml": "settings: {promo: miracle, note: '{%comment%}decoy{%endcomment%}'}",
    "list.mdx": 'export const a = [\n\n  {id: "decoy"},\n\n  "A miracle",\n]\n',
    "slashes.astro": "{decoy && <p>One // miracle {decoy}</p> || decoy}",
    "a.qmd": "---\ntitle: A miracle\n---\n```{python}\ndecoy()\n```\n\n::: {.decoy}\nA miracle\n:::\n",
    "a.Rmd": "```{r decoy, echo=FALSE}\ndecoy()\n```\n\n`r decoy` miracle\n",
    "a.mdoc": '{% callout type="decoy" title="A miracle" %}\nA miracle\n{% /callout %}\n',
}


def planted(text):
    lines = enumerate(text.split("\n"), 1)
    return [(number, found.start() + 1) for number, line in lines for found in re.finditer("miracle", line)]


@pytest.mark.parametrize("name", SAMPLES)
def test_copy_is_found_at_its_place_and_code_is_not(project, name):
    project.rules(BANNED + f"pages: {{include: ['*.{name.rpartition('.')[2]}']}}").write(name, SAMPLES[name])
    answer = project.check()
    assert (answer["errors"], answer["notes"]) == ([], [])
    assert places(answer["findings"]) == planted(SAMPLES[name])


def test_every_extension_is_documented():
    stated = (ROOT / "docs/reference/pages.md").read_text(encoding="utf-8")
    for name, extensions, *_ in FORMATS.values():
        assert f"| `{name}` | {', '.join(f'`{one}`' for one in extensions)} |" in stated


@pytest.mark.parametrize(
    ("name", "text"), [("a.yaml", "a: 1\nb: [\n"), ("a.json", '{\n"a": }'), ("a.toml", "a = 1\nb = \n")]
)
def test_a_data_file_that_does_not_parse_is_an_error(project, name, text):
    answer = project.rules(BANNED).write(name, text).check(name)
    assert (answer["exit"], [error["path"] for error in answer["errors"]]) == (2, [name])


def test_each_module_is_a_format_with_extensions_of_its_own():
    assert {module.name for module in pkgutil.iter_modules(readers.__path__)} == FORMATS.keys()
    extensions = [extension for one in FORMATS.values() for extension in one.extensions]
    assert len(extensions) == len(set(extensions))


def test_a_format_is_one_module_and_one_line(monkeypatch):
    def read(source, builder):
        builder.add(source.excerpt.cut(len("say "), len(source.excerpt.text)))

    monkeypatch.setitem(sys.modules, "copygate.pages.readers.toy", types.SimpleNamespace(read=read))
    monkeypatch.setitem(FORMATS, "toy", Format("toy", (".toy",), most_bytes=100))
    reader = Reader(formats={".say": "toy"})
    page = reader.read(reader.decode(b"say hello", "a.say"), "a.say")
    assert (page.text, page.source_span(0, 5), reader.most_bytes("a.say")) == ("hello", (4, 9), 100)
