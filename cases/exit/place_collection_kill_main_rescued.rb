# Killing main in a finalizer during a collection, under rescue Exception.
# rules: exit.kill-main exit.place-discards exit.cancel
# requires: at_exit ObjectSpace.define_finalizer Thread
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
$finalizer = proc do
  next if $ran
  $ran = true
  begin
    Thread.main.kill
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
def litter = 20.times { ObjectSpace.define_finalizer(Object.new, $finalizer) }
litter
GC.start
puts "INCONCLUSIVE: nothing was finalized" unless $ran
puts "last line"
