-- Prints the table that a Lua file returns as JSON.
local function json(value)
    if type(value) == "string" then
        return '"' .. value:gsub('[%c"\\]', function(letter) return ("\\u%04x"):format(letter:byte()) end) .. '"'
    elseif type(value) ~= "table" then
        return tostring(value)
    end
    local items, isList = {}, #value > 0 or next(value) == nil
    for key, item in (isList and ipairs or pairs)(value) do
        items[#items + 1] = (isList and "" or json(key) .. ":") .. json(item)
    end
    return (isList and "[%s]" or "{%s}"):format(table.concat(items, ","))
end

io.write(json(dofile(arg[1])))
