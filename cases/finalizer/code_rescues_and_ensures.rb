# rescue and ensure work inside a finalizer.
# rules: finalizer.ordinary-code
# requires: ObjectSpace.define_finalizer
ObjectSpace.define_finalizer($object = Object.new) do
  raise "inner"
rescue => error
  puts error.message
ensure
  puts "ensure"
end
