# exit in a finalizer at exit, after main fails.
# rules: exit.exit-raises exit.late-steps exit.failure
# requires: ObjectSpace.define_finalizer exit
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
raise TypeError
