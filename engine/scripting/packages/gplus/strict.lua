-- Makes it an error to read a global that was never set, or to create one inside a function.

local declared = {}

local function is_in_function()
    local frame = debug.getinfo(3, "S")
    return frame ~= nil and frame.what == "Lua"
end

setmetatable(_G, {
    __newindex = function(globals, name, value)
        if not declared[name] and is_in_function() then
            error("assignment to the undeclared variable '" .. name .. "'", 2)
        end
        declared[name] = true
        rawset(globals, name, value)
    end,

    __index = function(_, name)
        if not declared[name] then error("the variable '" .. name .. "' is not declared", 2) end
    end,
})
