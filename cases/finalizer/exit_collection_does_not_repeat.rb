# A collection during the final run does not make any finalizer run twice.
# rules: finalizer.at-exit
# requires: ObjectSpace.define_finalizer
finalizer = proc do
  $objects.clear
  GC.start
  puts "finalizer"
end
$objects = Array.new(4) { Object.new }
$objects.each { |object| ObjectSpace.define_finalizer(object, finalizer) }
