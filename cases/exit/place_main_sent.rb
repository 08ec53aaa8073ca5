# A fatal signal in the main file.
# rules: exit.signal exit.place-passes-on
# requires: at_exit Process.kill sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  Process.kill("HUP", Process.pid)
  sleep
ensure
  puts "ensure"
end
puts "goes on"
puts "last line"
