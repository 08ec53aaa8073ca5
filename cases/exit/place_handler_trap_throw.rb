# A throw to main's catch in a signal's trap that interrupts a handler.
# rules: exit.failure exit.place-passes-on handler.exception-ends-one
# requires: at_exit trap Process.kill Thread catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  trap("USR1") do
    begin
      throw :out
    ensure
      puts "ensure"
    end
    puts "goes on"
    $trapped = true
  end
  at_exit do
    Process.kill("USR1", Process.pid)
    Thread.pass until $trapped
    puts "interrupted handler goes on"
  end
end
puts "last line"
