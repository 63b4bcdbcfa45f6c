-- Gives Lua scripts their surroundings, and returns the function that runs one.

local functions, services = ...

local function checked(succeeded, ...)
    if succeeded then return ... end
    error((...), 2)
end

local function needs_overlay()
    error("this script needs Golly's overlay, which Glidery does not have", 0)
end

local function furnish()
    function golly()
        local g = {}
        for name, call in pairs(functions) do
            g[name] = function(...) return checked(call(...)) end
        end
        return g
    end

    function print(...)
        local parts = table.pack(...)
        for i = 1, parts.n do parts[i] = tostring(parts[i]) end
        services.write(table.concat(parts, "\t") .. "\n")
    end

    local exit = golly().exit
    os.exit = function() exit() end
    python = nil

    -- Our packages come first, since a script that was copied from Golly may have Golly's beside it.
    local templates = {}
    for i, folder in ipairs {services.packages, ".", table.unpack(services.folders_of_golly)} do
        templates[i] = folder .. "/?.lua;" .. folder .. "/?/init.lua"
    end
    package.path = table.concat(templates, ";")
    package.loaded["gplus.glife_data"] = services
    package.preload["oplus"] = needs_overlay
    package.preload["gplus.NewCA"] = needs_overlay
end

-- The innermost line that the script's author wrote.
local function find_place(packages)
    for level = 3, math.huge do
        local frame = debug.getinfo(level, "Sl")
        if not frame then return end
        local file = frame.source:match("^@(.*)")
        if file and file:sub(1, #packages) ~= packages then return file, frame.currentline end
    end
end

furnish()

-- Returns nothing, or a table that says why the script failed.
return function(source, path)
    local script, complaint = load(source, "@" .. path, "t")
    if not script then return {message = complaint, file = path} end
    local succeeded, failure = xpcall(script, function(message)
        local file, line = find_place(services.packages)
        message = tostring(message)
        return {message = message, file = file or path, line = line, details = debug.traceback(message, 2)}
    end)
    io.stdout:flush()
    collectgarbage()  -- closes the files that the script left open, so that what it wrote is there
    if type(failure) == "string" and not succeeded then return {message = failure, file = path} end
    if not succeeded then return failure end
end
