# It takes one or two arguments.
# rules: finalizer.define
# requires: ObjectSpace.define_finalizer
begin
  ObjectSpace.define_finalizer() {}
  puts "no error"
rescue => error
  p error.class
end
begin
  ObjectSpace.define_finalizer(Object.new, proc {}, proc {})
  puts "no error"
rescue => error
  p error.class
end
