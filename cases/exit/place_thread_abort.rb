# abort in another thread.
# rules: exit.abort exit.from-thread
# requires: at_exit Thread sleep abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
thread = Thread.new do
  begin
    abort "stopped"
  ensure
    puts "ensure"
  end
  puts "goes on"
end
sleep
puts "last line"
