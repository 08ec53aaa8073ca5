# An ensure around the retry runs before the next attempt.
# rules: unwinding.retry
attempts = 0
begin
  puts "attempt"
  raise "x" if (attempts += 1) < 2
rescue
  begin
    retry
  ensure
    puts "ensure"
  end
end
