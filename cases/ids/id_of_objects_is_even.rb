# A heap object's id is even, a big Integer's too.
# rules: ids.immediates
# requires: big_integer
p [Object.new, "a" * 2, 2**70].map { |object| object.object_id.even? }
