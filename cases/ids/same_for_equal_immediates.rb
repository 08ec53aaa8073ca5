# An immediate has one id however it was computed.
# rules: ids.distinct
p (40 + 2).object_id == 42.object_id
p ("na" + "me").to_sym.object_id == :name.object_id
p [].first.object_id == nil.object_id
