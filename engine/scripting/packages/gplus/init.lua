-- Helpers and patterns as values, for scripts that were written against Golly's package of this name.

local g = golly()

local gplus = {
    inside = 0, outside = 1,
    left_right = 0, top_bottom = 1, up_down = 1,
    clockwise = 0, anticlockwise = 1,

    draw = "Draw", pick = "Pick", select = "Select", move = "Move", zoomin = "Zoom In", zoomout = "Zoom Out",

    identity = {1, 0, 0, 1},
    flip = {-1, 0, 0, -1},
    flip_x = {-1, 0, 0, 1},
    flip_y = {1, 0, 0, -1},
    swap_xy = {0, 1, 1, 0},
    swap_xy_flip = {0, -1, -1, 0},
    rcw = {0, -1, 1, 0},
    rccw = {0, 1, -1, 0},
}

---- Numbers and text

function gplus.int(number)
    number = tonumber(number)
    return number < 0 and math.ceil(number) or math.floor(number)
end

function gplus.round(number)
    number = tonumber(number)
    return gplus.int(number + (number < 0 and -0.5 or 0.5))
end

local function extreme(array, choose)
    local best
    for _, value in ipairs(array) do best = choose(best or value, value) end
    return best
end

function gplus.min(array) return extreme(array, math.min) end

function gplus.max(array) return extreme(array, math.max) end

function gplus.equal(first, second)
    for i = 1, math.max(#first, #second) do
        if first[i] ~= second[i] then return false end
    end
    return true
end

function gplus.validint(text)
    return text:gsub(",", ""):match("^[-+]?%d+$") ~= nil
end

-- The pieces are several results. An empty one at the end is dropped, unless it is the only one.
function gplus.split(text, separator)
    separator = separator or " "
    local pieces, from = {}, 1
    while from <= #text or #pieces == 0 do
        local at = separator ~= "" and text:find(separator, from, true) or #text + 1
        pieces[#pieces + 1] = text:sub(from, at - 1)
        from = at + #separator
    end
    return table.unpack(pieces)
end

-- A message handler for xpcall.
function gplus.trace(message)
    return debug.traceback(tostring(message), 2)
end

---- Places

function gplus.getposint()
    local x, y = g.getpos()
    return tonumber(x), tonumber(y)
end

function gplus.setposint(x, y)
    g.setpos(string.format("%.0f", x), string.format("%.0f", y))
end

function gplus.getedges(rect)
    local x, y, width, height = table.unpack(rect)
    return x, y, x + width - 1, y + height - 1
end

function gplus.rect(sides)
    if #sides == 0 then return {empty = true} end
    if #sides ~= 4 then error("a rect is {x, y, width, height} or {}", 2) end
    local x, y, width, height = table.unpack(sides)
    if width < 1 or height < 1 then error("a rect's width and height must be above 0", 2) end
    local rect = {empty = false, x = x, y = y, wd = width, ht = height, width = width, height = height}
    rect.left, rect.top, rect.right, rect.bottom = gplus.getedges(sides)
    function rect.visible() return g.visrect({rect.x, rect.y, rect.wd, rect.ht}) end
    return rect
end

-- Of a cell array or a pattern.
function gplus.getminbox(cells)
    cells = rawget(cells, "array") or cells
    local stride, xs, ys = 2 + #cells % 2, {}, {}
    for at = 1, #cells - stride + 1, stride do
        xs[#xs + 1], ys[#ys + 1] = cells[at], cells[at + 1]
    end
    if #xs == 0 then return gplus.rect({}) end
    local left, top = gplus.min(xs), gplus.min(ys)
    return gplus.rect({left, top, gplus.max(xs) - left + 1, gplus.max(ys) - top + 1})
end

-- The {x, y, matrix} that does `first` and then `second`.
function gplus.compose(first, second)
    local x, y = first[1], first[2]
    local a, b, c, d = table.unpack(first[3])
    local p, q, r, s = table.unpack(second[3])
    return {second[1] + p * x + q * y, second[2] + r * x + s * y, {p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d}}
end

function gplus.drawline(x1, y1, x2, y2, state)
    local steps = math.max(math.abs(x2 - x1), math.abs(y2 - y1), 1)
    for step = 0, steps do
        g.setcell(x1 + gplus.round((x2 - x1) * step / steps), y1 + gplus.round((y2 - y1) * step / steps), state or 1)
    end
end

---- Patterns

local Pattern = {}

local function placing(x, y, matrix)
    return x or 0, y or 0, table.unpack(matrix or gplus.identity)
end

-- Its cells are in `array`, and its methods are called with a dot. Only a text is transformed as it is read.
function gplus.pattern(source, x0, y0, matrix0)
    local self = {}
    if type(source) == "string" then
        self.array = g.parse(source, placing(x0, y0, matrix0))
    else
        local cells = source and (rawget(source, "array") or source) or {}
        self.array = table.move(cells, 1, #cells, 1, {})
    end

    function self.t(x, y, matrix)
        if type(x) == "table" then x, y, matrix = table.unpack(x) end
        return gplus.pattern(g.transform(self.array, placing(x, y, matrix)))
    end

    function self.put(x, y, matrix, mode)
        local arguments = {placing(x, y, matrix)}
        arguments[#arguments + 1] = mode
        g.putcells(self.array, table.unpack(arguments))
    end

    function self.display(title, x, y, matrix, mode)
        g.new(title or "untitled")
        self.put(x, y, matrix, mode)
        g.fit()
        g.setcursor(gplus.zoomin)
    end

    function self.save(path) g.store(self.array, path) end

    -- Golly's takes the pattern as well: p.evolve(p, n).
    function self.evolve(subject, generations)
        if not generations then subject, generations = self, subject end
        return gplus.pattern(g.evolve(subject.array, generations))
    end

    self.add = Pattern.__add

    return setmetatable(self, Pattern)
end

function Pattern.__add(first, second)
    return gplus.pattern(g.join(first.array, second.array))
end

-- p[n] is the pattern n generations later.
function Pattern.__index(self, key)
    if type(key) == "number" then return self.evolve(key) end
end

---- Timers, in milliseconds. One that is given no name is called "".

local started, saved, names = {}, {}, {}

function gplus.timerstart(name)
    name = name or ""
    if not started[name] then names[#names + 1] = name end
    started[name] = g.millisecs()
end

function gplus.timersave(name)
    name = name or ""
    saved[name] = started[name] and g.millisecs() - started[name]
    return gplus.timervalue(name)
end

function gplus.timervalue(name) return saved[name or ""] or 0 end

function gplus.timervalueall(decimals)
    local parts = {}
    for i, name in ipairs(names) do
        parts[i] = string.format("%s %." .. (decimals or 1) .. "fms", name, gplus.timervalue(name))
    end
    gplus.timerresetall()
    return table.concat(parts, " ")
end

function gplus.timerresetall()
    started, saved, names = {}, {}, {}
end

return gplus
