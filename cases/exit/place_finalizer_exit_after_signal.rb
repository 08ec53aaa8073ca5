# exit in a finalizer at exit, after main is signalled.
# rules: exit.exit-raises exit.late-steps exit.signal
# requires: ObjectSpace.define_finalizer exit SignalException
# generator: cases/exit/_generators/places.py
finalizer = proc do
  begin
    exit 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
raise SignalException, "TERM"
