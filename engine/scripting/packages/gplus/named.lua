-- Makes a table of patterns from some sections of objects.txt.

local pattern = require("gplus").pattern
local glife_data = require "gplus.glife_data"

return function(...)
    local patterns = {}
    for _, section in ipairs {...} do
        for name, cells in pairs(glife_data.objects(section)) do patterns[name] = pattern(cells) end
    end
    return patterns
end
