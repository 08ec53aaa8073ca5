# Small and large ids are both of class Integer.
# rules: ids.integer
# requires: big_integer
p Object.new.object_id.class, (2**62 - 1).object_id.class
