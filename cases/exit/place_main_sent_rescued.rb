# A fatal signal in the main file, under rescue Exception.
# rules: exit.signal exit.place-passes-on exit.cancel
# requires: at_exit Process.kill sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  Process.kill("HUP", Process.pid)
  sleep
rescue Exception => error
  puts "rescued #{error.class}"
end
puts "goes on"
puts "last line"
