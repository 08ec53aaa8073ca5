# An id can be tested against Fixnum and Bignum only where those names exist.
# rules: ids.integer
$VERBOSE = nil
id = Object.new.object_id
[:Fixnum, :Bignum].each do |name|
  puts Object.const_defined?(name) ? id.is_a?(Object.const_get(name)) : "no #{name}"
end
