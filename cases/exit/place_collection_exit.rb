# exit in a finalizer during a collection.
# rules: exit.exit-raises exit.place-discards
# requires: at_exit ObjectSpace.define_finalizer exit
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
$finalizer = proc do
  next if $ran
  $ran = true
  begin
    exit 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
def litter = 20.times { ObjectSpace.define_finalizer(Object.new, $finalizer) }
litter
GC.start
puts "INCONCLUSIVE: nothing was finalized" unless $ran
puts "last line"
