program add
  use, intrinsic :: iso_fortran_env, only: real64
  use tensorwell, only: tw_client
  implicit none
  type(tw_client) :: client

  call client%connect()
  call client%add_tensor("u", reshape(real([11, 21, 12, 22, 13, 23], real64), [2, 3]))
end program add
