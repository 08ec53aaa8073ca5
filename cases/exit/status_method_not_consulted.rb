# An exception that merely has status and signo methods gives 1.
# rules: exit.failure
class Lookalike < StandardError
  def status = 7
  def signo = 15
end
raise Lookalike
