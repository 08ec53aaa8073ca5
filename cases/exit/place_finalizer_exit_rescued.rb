# exit in a finalizer at exit, under rescue Exception.
# rules: exit.exit-raises exit.late-steps exit.cancel
# requires: ObjectSpace.define_finalizer exit
# generator: cases/exit/_generators/places.py
finalizer = proc do
  begin
    exit 7
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
puts "last line"
