# A SignalException in a finalizer at exit, after main is signalled.
# rules: exit.signal exit.late-steps
# requires: ObjectSpace.define_finalizer SignalException
# generator: cases/exit/_generators/places.py
finalizer = proc do
  begin
    raise SignalException, "HUP"
  ensure
    puts "ensure"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
raise SignalException, "TERM"
