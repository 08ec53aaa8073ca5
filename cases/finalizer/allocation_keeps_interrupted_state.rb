# A finalizer that raises and rescues does not disturb the code that it interrupts.
# rules: finalizer.after-allocation
# requires: ObjectSpace.define_finalizer error_global
# timing: gc
ran = false
finalizer = proc do
  ran = true
  (raise "inner") rescue nil
end
begin
  raise "outer"
rescue
  20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
  1000.times { 2000.times { Object.new } unless ran }
  puts "INCONCLUSIVE: nothing was collected" if !ran
  puts $!.message
end
