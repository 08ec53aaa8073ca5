# A path is not cached when the hook supplied its first part.
# rules: dispatch.const-missing
module One
  LIMIT = 1
end

module Two
  LIMIT = 2
end

HOMES = [One, Two, One]
def Object.const_missing(_)
  HOMES.shift
end

3.times { p Absent::LIMIT }
