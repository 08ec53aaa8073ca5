# A site with a computed base follows the base.
# rules: dispatch.constant-cache
module One
  LIMIT = 1
end

module Two
  LIMIT = 2
end

p [One, One, Two, One].map { |base| base::LIMIT }
