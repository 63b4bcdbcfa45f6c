-- Glider guns by their period: gun24, gun30, gun46 and their kin.

return require("gplus.named")("gun24", "gun30", "gun46", "gun256")
