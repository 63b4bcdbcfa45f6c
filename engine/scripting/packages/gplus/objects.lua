-- Common objects of Life by name: block, glider, eater and the rest.

return require("gplus.named")("base")
