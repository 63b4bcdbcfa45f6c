-- Text as cells.

local pattern = require("gplus").pattern
local glife_data = require "gplus.glife_data"

return {
    -- The fonts are "Snakial" (digits that are still lifes), "EAlvetica" (small digits) and "mono" (ASCII).
    maketext = function(text, font) return pattern(glife_data.lettering(text, font or "Snakial")) end,
}
