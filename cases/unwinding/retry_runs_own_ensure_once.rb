# Attempts repeat the inner ensure but not the one beside the rescue.
# rules: unwinding.retry
attempts = 0
begin
  begin
    raise "x" if (attempts += 1) < 3
  ensure
    puts "inner"
  end
rescue
  retry
ensure
  puts "own after #{attempts}"
end
