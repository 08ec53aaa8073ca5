# Value objects: Struct and Data, compared, copied and used as keys.
Money = Data.define(:cents, :currency) do
  def +(other) = with(cents: cents + other.cents)
end
Account = Struct.new(:bank, :number)
Transfer = Struct.new(:from, :to, :amount, keyword_init: true)

balances = Hash.new { |all, account| all[account] = Money.new(0, :eur) }
300_000.times do |step|
  transfer = Transfer.new(from: Account.new(:east, step % 97), to: Account.new(:west, step % 89), amount: Money.new(cents: step % 500, currency: :eur))
  from, to, amount = *transfer
  balances[to] += amount unless from == to
end
p balances.size, balances.values.max_by(&:cents).to_h
