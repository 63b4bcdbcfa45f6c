"""What people paste, for the tests and as seeds for fuzzing."""

import io

from PIL import Image

from tests.engine.formats.helpers import GLIDER

SHIP = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
BLOCK = "x = 2, y = 2, rule = B36/S23\n2o$2o!\n"
CATAGOLUE = "https://catagolue.hatsya.com"
FADING = "x = 3, y = 1, rule = Fade\n2AB!\n"
FADE = """\
@RULE Fade
`Fade` is shown by [code]2o$2o![/code], or by
x = 1, y = 1, rule = Fade
A!
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:permute
var a={0,1,2}
var b={a}
var c={a}
var d={a}
# [code]
1,a,b,c,d,2
2,a,b,c,d,0
@COLORS
1 255 128 0
"""

# Each text, with the population of each of its patterns.
POSTS = {
    f"A ship.\n\n```\n{SHIP}```\n\n***\n\nA block...\n...\n```rle\n{BLOCK}```\n": [5, 4],
    f"[code]{SHIP}#C [[ THEME 3 ]][/code] and [b]then[/b] [code]{BLOCK}[/code]": [5, 4],
    f'<pre class="x"><code>{SHIP}</code></pre><pre>.O\nOO</pre>': [5, 3],
    f"~~~\n[M2]\n*$\n~~~\n~~~\n#Life 1.06\n0 0\n1 1\n~~~\n`...`\n`{BLOCK}`": [1, 2, 4],
    f"{SHIP}See also [code]2o$2o![/code]": [5, 4],
    f"Code: Select all\n#N Ship\n{SHIP}Nice.\nCode: Select all\n#N Block\n{BLOCK}": [5, 4],
    f"3o$o!\n{BLOCK}": [4, 4],
    "Take x = 3, y = 3, rule = B3/S23 bo$2bo$3o! or x = 2, y = 2, rule = B2/S 2o$2o! today": [5, 4],
    "someone wrote:\nMay 2nd, 2021\n3o$o$bo![[ PASTE 2o$2o! 9 9 ]]\n": [9],
    "try 3o$o$bo!": [5],
    "OK!\n3o!\n": [3],
    'It costs 5$: (3o$o$bo!) and "bo2bo$o$o3bo$4o!" and \u201c2o$2o!\u201d': [5, 9, 4],
    "It is wrapped, like 2\nother ones: 3o$o$b\no$2\no!": [7],
    ":glider: The smallest ship.\n\tOOO\n\tO..\n\t.O.\n   It was found in 1970.": [5],
    "{{LV:Viewer|3o$o$bo}}": [5],
    "{{EmbedViewer\n|left\n|rle = " + SHIP + "|caption = A ship}} {{LV:Viewer|" + BLOCK + "#C [[ X 1 ]]}}": [5, 4],
    "#CSYNTH xs4_33 costs 2. #C a note x = 7, y = 6, rule = B3/S23 bo$2bo$3o$4b2o$4bobo$4bo!": [10],
    "[code]#N Joined x = 3, y = 3, rule = B3/S23\nbo$2bo$3o![/code]": [5],
    f"{CATAGOLUE}/object/xq4_6frc/b3s23": [12],
    f"See [url={CATAGOLUE}/object/xs4_33/b36s23]it[/url], from {CATAGOLUE}/hashsoup/D2_%2B1/k_0/b3s23.": [4, 249],
    "xq5_27/b3s2-i34q": [4],
    "Both xs4_33 and xq4_153/b36s23 are common.": [4, 5],
    f"A synthesis of xs4_33:\n[code]{SHIP}[/code]": [5],
    "# 5S\n5, B36/S23, 1, 1, 4, 3o$o$bo!\n3, B2ac3i/S, -1, 0, 1, o$bo$o!\n": [5, 3],
    '! "demo" (cells 9)\n1k7h@!\n.O10.2O\n..O9.2O\n3O\n': [9],
    f"{FADING}\n{FADE}": [3],
    f"The rule: [code]{FADE}[/code] and a pattern: [code]{FADING}[/code] or [code]{SHIP}[/code]": [3, 5],
    f"{FADE}#N Fading\n{FADING}": [3],
}

JUST_FRIENDS = (
    "C0,NM,Sa6ba3bab3a3bab3ab7a3bab3ab7ab15a3bab3ab7ab15ab31a3bab3ab7\n"
    "#RULE ab15ab31ab63a,B5ab3abb6abbab12abbab3ab24abbab3ab7ab49abab3ab7ab15ab95a"
)
WEIGHTS = "NW1,NN1,NE1,WW1,ME0,EE1,SW1,SS1,SE1"


def mcell(game, rule):
    return f"#MCell 4.20\n#GAME {game}\n#RULE {rule}\n#L .A$..A$3A\n"


# Each file, with a rule that acts as its own does.
MCELL_GAMES = {
    mcell("General binary", JUST_FRIENDS): "B2-a/S12",
    mcell("General binary", "C0,NN,S16a,Babbab3ab7a"): "B1/SV",
    mcell("Weighted Life", f"{WEIGHTS},HI0,RS2,RS3,RB3"): "B3/S23",
    mcell("Weighted Life", f"{WEIGHTS.replace('ME0', 'ME-10')},HI4,RS-7,RS-6,RS-5,RB2"): "345/2/4",
    mcell("Rules table", f"1,0,0{',0' * 10}{',2' * 9},0{',3' * 9},\n#RULE 0,3,1,1{',3' * 6}"): "WireWorld",
    mcell("Rules table", "1,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,1"): "B3/S23",
    mcell("Neumann binary", "201101001100101101001011001101001"): "B13/S024V",
    mcell("Cyclic CA", "R1/T3/C2/NN"): "B34/S234V",
}

PICTURE_KINDS = ("PNG", "GIF", "BMP", "TIFF", "PPM", "WEBP")


def picture_of(kind, cells=GLIDER, dead="white", alive="navy", size=(5, 4), **options):
    image, data = Image.new("RGBA" if kind == "PNG" else "RGB", size, dead), io.BytesIO()
    for x, y, _ in cells:
        image.paste(alive, (x, y, x + 1, y + 1))
    image.save(data, kind, lossless=True, **options)
    return data.getvalue()
