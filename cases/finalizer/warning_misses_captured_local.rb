# A captured local draws no warning.
# rules: finalizer.self-reference-warning
# requires: Warning ObjectSpace.define_finalizer
def Warning.warn(message, **)
  puts "warning"
end
object = Object.new
ObjectSpace.define_finalizer(object) { object }
puts "end"
