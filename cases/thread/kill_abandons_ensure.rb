# A kill skips the rest of the ensure clause that it finds running.
# rules: thread.kill-inside-ensure
# requires: Thread sleep
thread = Thread.new do
  begin
    :finished
  ensure
    puts "inner starts"
    $inside = true
    sleep
    puts "never"
  end
ensure
  puts "outer"
end
Thread.pass until $inside
p thread.kill.value
