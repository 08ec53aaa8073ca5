# A break that stays within the protected body does not run its ensure early.
# rules: unwinding.ensure-runs
begin
  while true
    break
  end
  [1].each { break }
  puts "still in body"
ensure
  puts "ensure"
end
