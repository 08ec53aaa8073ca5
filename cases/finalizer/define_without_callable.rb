# With neither argument nor block there is nothing to register.
# rules: finalizer.define
# requires: ObjectSpace.define_finalizer
begin
  ObjectSpace.define_finalizer(Object.new)
  puts "no error"
rescue => error
  p error.class
end
