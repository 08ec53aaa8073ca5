# abort in a finalizer at exit, under rescue Exception.
# rules: exit.abort exit.late-steps exit.cancel
# requires: ObjectSpace.define_finalizer abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
finalizer = proc do
  begin
    abort "stopped"
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
puts "last line"
