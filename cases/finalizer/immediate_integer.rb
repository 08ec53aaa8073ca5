# A small Integer takes no finalizer.
# rules: finalizer.immediates
# requires: ObjectSpace.define_finalizer
begin
  ObjectSpace.define_finalizer(7, proc { puts "finalizer" })
rescue StandardError
  puts "refused"
end
