-- Common objects of Life by name: block, glider, eater and the rest, and the Herschel conduits hc64 to hc190.

local objects = require("gplus.named")("base", "herschel")

for name, numbers in pairs(require("gplus.glife_data").transforms()) do
    objects[name].transform = {numbers[1], numbers[2], {table.unpack(numbers, 3)}}
end

return objects
