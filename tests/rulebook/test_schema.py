import json

import jsonschema
import pytest
import yaml

from project import ROOT


def test_the_schema_is_current_and_fits_real_files(project):
    schema = json.loads(project.run("schema").stdout)
    assert schema == json.loads((ROOT / "hook/copygate/copygate.schema.json").read_text(encoding="utf-8"))
    for path in (*ROOT.glob("rules/*/*.yaml"), *ROOT.glob("tests/sites/*/copygate.yaml")):
        jsonschema.validate(json.loads(json.dumps(yaml.safe_load(path.read_bytes()), default=str)), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"banned": [{"wrods": ["a"]}]}, schema)
