# A fatal signal in a finalizer at exit, under rescue Exception.
# rules: exit.signal exit.late-steps exit.cancel
# requires: ObjectSpace.define_finalizer Process.kill sleep
# generator: cases/exit/_generators/places.py
finalizer = proc do
  begin
    Process.kill("HUP", Process.pid)
    sleep
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
puts "last line"
