# Repeated jumps out of a half-built string leave nothing behind.
# rules: unwinding.operands
i = 0
done = []
while i < 500
  i += 1
  done << "a#{i}b#{next if i < 500}c"
end
p done
