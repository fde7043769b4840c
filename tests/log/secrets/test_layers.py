from xml.etree import ElementTree

import pytest

from chronicle.log.secrets.layers import drop_hidden_layers


def cleaned(inside):
    root = ElementTree.fromstring(f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="urn:editor">{inside}</svg>')
    drop_hidden_layers(root)
    return ElementTree.tostring(root, encoding="unicode")


@pytest.mark.parametrize(
    "attributes",
    [
        'style="display:none"',
        'display="none"',
        'visibility="hidden"',
        'opacity="0"',
        'class="a off"',
        'i:label="GM notes"',
    ],
)
def test_a_hidden_layer_goes(attributes):
    layers = f'<g><g {attributes}><text>Zz</text></g></g><g opacity="0.5" id="secret-door"><text>Kept</text></g>'
    drawing = cleaned("<style>.b, .off { display: none }</style>" + layers)
    assert ("Zz" in drawing, "Kept" in drawing) == (False, True)


def test_what_the_visible_part_uses_stays():
    drawing = cleaned('<g display="none"><path id="tree" d="M1 1"/><text>Zz</text></g><use href="#tree"/>')
    assert ("Zz" in drawing, "M1 1" in drawing) == (False, True)
