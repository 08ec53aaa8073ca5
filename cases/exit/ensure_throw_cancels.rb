# throw in an ensure clause cancels exit.
# rules: exit.cancel
# requires: exit catch
catch(:stay) do
  exit 3
ensure
  throw :stay
end
puts "still running"
