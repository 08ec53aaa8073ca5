# nil, true and false take no finalizer.
# rules: finalizer.immediates
# requires: ObjectSpace.define_finalizer
[nil, true, false].each do |value|
  ObjectSpace.define_finalizer(value) { puts "finalizer" }
rescue StandardError
  puts "#{value.inspect} refused"
end
