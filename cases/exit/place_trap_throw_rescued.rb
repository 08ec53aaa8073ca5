# A throw to main's catch in a signal's trap, under rescue Exception.
# rules: exit.failure exit.place-passes-on exit.cancel
# requires: at_exit trap Process.kill Thread catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  trap("USR1") do
    begin
      throw :out
    rescue Exception => error
      puts "rescued #{error.class}"
    end
    puts "goes on"
    $trapped = true
  end
  Process.kill("USR1", Process.pid)
  Thread.pass until $trapped
end
puts "last line"
