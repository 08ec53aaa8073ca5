# A fatal signal in an ensure clause that an error is passing through.
# rules: exit.signal exit.place-passes-on
# requires: at_exit Process.kill sleep
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  raise TypeError
ensure
  begin
    Process.kill("HUP", Process.pid)
    sleep
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
