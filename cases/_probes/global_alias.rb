# A global variable can be given a second name.
$original = 1
alias $second $original
raise "no alias" unless $second == 1
